"""One mechanism for training: the trainer interface, run folders and the job pool."""
