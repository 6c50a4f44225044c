"""The verbs that Guard cards and Treasures are made of."""
