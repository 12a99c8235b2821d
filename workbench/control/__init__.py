"""Analysis, play, training and playback: threads and signals, and no widgets."""
