"""What people see: the study, the board painters, the window and the command line."""

__version__ = "0.1.0"
