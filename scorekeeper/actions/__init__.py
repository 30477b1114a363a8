"""One function for each thing that a person does, and one transaction for each."""
