"""Words to a frozen tree, by the Lark grammar in grammar/."""
