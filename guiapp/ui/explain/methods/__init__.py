"""One explainer for each method, and what several of them share."""
