### The pictures in words, for those who do not see them. Part 0 is the base.

picture-description =
    { $parts ->
        [one] Picture: { $theme }, { $drawn } of { $parts } part. Newest: { $newest }.
       *[other] Picture: { $theme }, { $drawn } of { $parts } parts. Newest: { $newest }.
    }

picture-gallows = gallows
picture-gallows-part =
    { $part ->
       *[0] a grassy bank
        [1] the post
        [2] the beam
        [3] the brace
        [4] the rope
        [5] the head
        [6] the body
        [7] the left arm
        [8] the right arm
        [9] the left leg
        [10] the right leg
    }

picture-balloons = balloons
picture-balloons-part =
    { $part ->
       *[0] a cat in a basket on the grass
        [1] a red balloon
        [2] a blue balloon
        [3] a yellow balloon
        [4] a green balloon
        [5] a purple balloon
        [6] a second yellow balloon
        [7] a second blue balloon
        [8] a second red balloon
        [9] a second green balloon
        [10] the last balloon, which lifts the basket into the clouds
    }

picture-snowman = snowman
picture-snowman-part =
    { $part ->
       *[0] snowy ground
        [1] a fir tree
        [2] the moon
        [3] falling snow
        [4] a big snowball
        [5] a middle snowball with buttons
        [6] a head with coal eyes
        [7] a carrot nose
        [8] two twig arms
        [9] a cosy scarf
        [10] a top hat
    }
