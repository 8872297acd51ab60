//! What is wrong or unwise in a host's settings.
