"""All that the product knows of English: reading a line, retelling it, and inflection."""
