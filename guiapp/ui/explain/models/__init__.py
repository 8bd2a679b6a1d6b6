"""One explainer for each model, and what several of them share."""
