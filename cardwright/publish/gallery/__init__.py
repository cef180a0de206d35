"""The static gallery."""

from cardwright.publish.gallery.site import gallery_files

__all__ = ["gallery_files"]
