"""White Mountain, Black River, from the Age of Ravens blog."""
