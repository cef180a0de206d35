"""What each verb compiles to, by the kind of thing that it acts on."""
