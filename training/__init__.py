"""Makes the data files of the built-in reader and scorer: python -m training"""
