"""The rules of the Gems of War TCG."""
