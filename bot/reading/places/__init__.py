"""Places on a map as posts tell them: «за колонну», «на три клетки вверх», «с фланга»."""
