### The pictures in words, for those who do not see them. A picture goes from stage 0 to stage 10,
### where the game is lost. A game may start at any stage, so each phrase has to stand alone.

# For the gallows, which is drawn part by part.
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
picture-gallows-won = the figure is free and cheers beside the gallows
picture-night-won = the rope hangs empty in the first light

# $scene is one of the phrases for a stage or a win.
picture-scene = Picture: { $scene }.

picture-balloons = balloons
picture-balloons-stage =
    { $stage ->
       *[0] ten balloons carry the cat
        [1] nine balloons carry the cat
        [2] eight balloons carry the cat
        [3] seven balloons carry the cat
        [4] six balloons carry the cat
        [5] five balloons carry the cat, who has stopped smiling
        [6] four balloons carry the worried cat
        [7] three balloons carry the worried cat, low over the hills
        [8] two balloons carry the wide-eyed cat
        [9] one last balloon carries the cat, who can hardly look
        [10] no balloons are left, and the glum cat has bumped down in a puddle
    }
picture-balloons-won = the beaming cat flies high with a big bunch of balloons

picture-snowman = snowman
picture-snowman-stage =
    { $stage ->
       *[0] the snowman smiles in the falling snow
        [1] the snowman smiles under a cloud, but no snow falls
        [2] the snowman smiles, and the sun is out
        [3] the snowman smiles, but the fir tree has lost its snow
        [4] the snowman is whole and smiling, but the snowdrifts have gone
        [5] the snowman drips, and one arm has dropped off
        [6] the snowman sags, and both arms have dropped off
        [7] the snowman has sunk to his middle, and the grass shows
        [8] the snowman is a head on a heap, and his scarf has slipped off
        [9] only the snowman’s head is left, and his nose has fallen off
        [10] the snowman is a puddle with a hat and a carrot
    }
picture-snowman-won = the snow is falling, and the beaming snowman throws up his arms
