"""Templates, styles and icons for everything that is published."""
