"""One Diagnostic value, its codes and its renderers."""

from cardwright.diagnostics.codes import Code
from cardwright.diagnostics.diagnostic import Diagnostic, DiagnosticError, Fix, Place, Severity, in_order

__all__ = ["Code", "Diagnostic", "DiagnosticError", "Fix", "Place", "Severity", "in_order"]
