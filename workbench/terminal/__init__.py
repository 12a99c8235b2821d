"""What commands share: their options and output, and starting Qt or saying why it cannot start."""
