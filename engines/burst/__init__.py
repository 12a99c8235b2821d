"""Burst Chess: raise your cells until they burst and take their neighbours."""
