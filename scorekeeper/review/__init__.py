"""Looking back: history, statistics, ratings and charts."""
