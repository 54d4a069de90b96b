### Model-written from locales/en, whose comments explain the messages.

picture-description =
    { $parts ->
        [one] Dibujo: { $theme }, { $drawn } de { $parts } parte. Lo último: { $newest }.
       *[other] Dibujo: { $theme }, { $drawn } de { $parts } partes. Lo último: { $newest }.
    }

picture-gallows = horca
picture-gallows-part =
    { $part ->
       *[0] una loma con hierba
        [1] el poste
        [2] la viga
        [3] el soporte
        [4] la cuerda
        [5] la cabeza
        [6] el cuerpo
        [7] el brazo izquierdo
        [8] el brazo derecho
        [9] la pierna izquierda
        [10] la pierna derecha
    }
picture-gallows-won = el muñeco está libre y lo celebra junto a la horca
picture-night-won = la cuerda cuelga vacía a la luz del amanecer

picture-scene = Dibujo: { $scene }.

picture-balloons = globos
picture-balloons-stage =
    { $stage ->
       *[0] diez globos llevan al gato
        [1] nueve globos llevan al gato
        [2] ocho globos llevan al gato
        [3] siete globos llevan al gato
        [4] seis globos llevan al gato
        [5] cinco globos llevan al gato, que ya no sonríe
        [6] cuatro globos llevan al gato, que está preocupado
        [7] tres globos llevan al gato, preocupado y casi rozando las colinas
        [8] dos globos llevan al gato, que abre mucho los ojos
        [9] un último globo lleva al gato, que casi no se atreve a mirar
        [10] no quedan globos, y el gato, muy triste, ha caído en un charco
    }
picture-balloons-won = el gato, feliz, vuela muy alto con un montón de globos

picture-snowman = muñeco de nieve
picture-snowman-stage =
    { $stage ->
       *[0] el muñeco de nieve sonríe mientras nieva
        [1] el muñeco de nieve sonríe bajo una nube, pero no nieva
        [2] el muñeco de nieve sonríe, y brilla el sol
        [3] el muñeco de nieve sonríe, pero el abeto ya no está nevado
        [4] el muñeco de nieve sigue entero y sonriente, pero ya no hay montones de nieve alrededor
        [5] el muñeco de nieve gotea, y se le ha caído un brazo
        [6] el muñeco de nieve se encoge, y se le han caído los dos brazos
        [7] el muñeco de nieve se ha derretido hasta la cintura, y asoma la hierba
        [8] el muñeco de nieve es una cabeza sobre un montoncito, y se le ha caído la bufanda
        [9] del muñeco de nieve solo queda la cabeza, y se le ha caído la nariz
        [10] el muñeco de nieve es un charco con un sombrero y una zanahoria
    }
picture-snowman-won = está nevando, y el muñeco de nieve, feliz, levanta los brazos
