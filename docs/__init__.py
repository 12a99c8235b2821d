"""The manual. It is a package, so that an installed Plyscope can show it."""
