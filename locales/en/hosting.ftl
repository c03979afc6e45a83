## Jobs

chronicle-under-way = 📜 Making the chronicle. The campaign is long, so the files will come a little later; you can play on meanwhile.
job-failed = That command could not be carried out. The game is safe. Try later, and if it fails again, tell whoever runs the bot.
refusal-job-under-way = Already working on it: the answer will come here, so there is no need to ask again.
refusal-job-limit = This command reads the whole campaign, so a table has a limit of { $limit } an hour. Try again in { $minutes } min.

## The group

refusal-not-in-group = You are no longer in this game's group, so the game is closed to you. If you come back, post anything there. To switch to another game, send /secret in its group.
privacy-add-again = ⚠️ The bot's owner has turned privacy mode off, but <b>I still cannot see ordinary posts here</b>: Telegram applies that setting only when a bot is added to a group. Remove me and add me again, or make me an admin. The game will be kept.

## Pictures

picture-more-ships = and { $number } more
