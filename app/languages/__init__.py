"""Other languages: finding the texts, keeping their catalogs, and saying a message in one."""
