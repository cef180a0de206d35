"""One diagnostic value, its codes and its renderers."""
