"""A description becomes beats, and beats become bonus dice."""
