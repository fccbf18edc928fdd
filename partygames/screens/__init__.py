"""What a viewer sees: a room and a viewer go in, and fragments of HTML come out."""
