"""Scripts that keep the docs, the translation and the package right. See docs/architecture.md."""
