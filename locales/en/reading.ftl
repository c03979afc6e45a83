# What the bot asks when a post is unclear. The likely readings stand below as buttons.
question-target = { $actor }, who is the target?
question-unknown-name = { $actor }, I find nobody called “{ $word }” here. Who is the target?
question-wrong-side = { $actor }, { $word } does not fit that action. Who is the target?
question-condition = { $actor }, I cannot record an order with a condition, so pick one. You can change it until the round closes.
question-choice = { $actor }, your post offers more than one move. Which shall I record?
question-spend = { $actor }, what do you spend the successes on?
question-split = { $actor }, how do you split the successes?
question-modifier = { $actor }, which action is “{ $word }” for?
question-alone = { $actor }, that action is for you alone and cannot take { $word } along. Shall I record it?
question-guess = { $actor }, is that your move?
question-unclear = { $actor }, you seem to have changed your mind. Shall I record this?
question-which = { $actor }, I am not sure what you mean. Which move shall I record?

left-out = Not recorded: “{ $words }”. If that is an order too, change your move.
