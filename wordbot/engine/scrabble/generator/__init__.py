"""The kernels that list plays, find the best one, and play games out."""
