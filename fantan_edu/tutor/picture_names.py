"""What each of the learners' pictures is called.

A learner who has a picture and no nickname is recorded under its English name, so that must not
change.
"""

from fantan_edu.tutor.phrases import say

PICTURE_NAMES = {
    # Translators: This and the pictures after it are also what children are called, so each is one
    # short word with no article, and no two are alike.
    "fox": say("Fox"),
    "owl": say("Owl"),
    "cat": say("Cat"),
    "frog": say("Frog"),
    "bear": say("Bear"),
    "rabbit": say("Rabbit"),
    "pig": say("Pig"),
    "fish": say("Fish"),
    "bird": say("Bird"),
    "snail": say("Snail"),
    "bee": say("Bee"),
    "butterfly": say("Butterfly"),
    "turtle": say("Turtle"),
    "sun": say("Sun"),
    "moon": say("Moon"),
    "cloud": say("Cloud"),
    "tree": say("Tree"),
    "flower": say("Flower"),
    "leaf": say("Leaf"),
    "apple": say("Apple"),
    "carrot": say("Carrot"),
    "mushroom": say("Mushroom"),
    "boat": say("Boat"),
    "car": say("Car"),
    "rocket": say("Rocket"),
    "house": say("House"),
    "kite": say("Kite"),
    "balloon": say("Balloon"),
    "umbrella": say("Umbrella"),
    "key": say("Key"),
    "drum": say("Drum"),
    "hat": say("Hat"),
    "sock": say("Sock"),
    "snowman": say("Snowman"),
    "cake": say("Cake"),
    "rainbow": say("Rainbow"),
}
