"""Party Games: Cheat and Chems on a TV and everyone's phones."""
