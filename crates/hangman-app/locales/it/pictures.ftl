### Model-written from locales/en, whose comments explain the messages.

picture-description =
    { $parts ->
        [one] Disegno: { $theme }, pezzi: { $drawn } su { $parts }. Ultimo pezzo: { $newest }.
       *[other] Disegno: { $theme }, pezzi: { $drawn } su { $parts }. Ultimo pezzo: { $newest }.
    }

picture-gallows = forca
picture-gallows-part =
    { $part ->
       *[0] una collinetta erbosa
        [1] il palo
        [2] la trave
        [3] il sostegno
        [4] la corda
        [5] la testa
        [6] il corpo
        [7] il braccio sinistro
        [8] il braccio destro
        [9] la gamba sinistra
        [10] la gamba destra
    }
picture-gallows-won = l’omino è libero ed esulta accanto alla forca
picture-night-won = la corda pende vuota alle prime luci dell’alba

picture-scene = Disegno: { $scene }.

picture-balloons = palloncini
picture-balloons-stage =
    { $stage ->
       *[0] dieci palloncini tengono in volo il gatto
        [1] nove palloncini tengono in volo il gatto
        [2] otto palloncini tengono in volo il gatto
        [3] sette palloncini tengono in volo il gatto
        [4] sei palloncini tengono in volo il gatto
        [5] cinque palloncini tengono in volo il gatto, che non sorride più
        [6] quattro palloncini tengono in volo il gatto preoccupato
        [7] tre palloncini reggono il gatto preoccupato, che sfiora le colline
        [8] due palloncini reggono il gatto, che ha gli occhi sgranati
        [9] un ultimo palloncino regge il gatto, che non osa guardare
        [10] i palloncini sono finiti, e il gatto, mogio mogio, è caduto in una pozzanghera
    }
picture-balloons-won = il gatto vola alto, tutto contento, con un gran mazzo di palloncini

picture-snowman = pupazzo di neve
picture-snowman-stage =
    { $stage ->
       *[0] il pupazzo di neve sorride sotto i fiocchi che cadono
        [1] il pupazzo di neve sorride sotto una nuvola, ma non nevica
        [2] il pupazzo di neve sorride, ed è spuntato il sole
        [3] il pupazzo di neve sorride, ma l’abete non è più imbiancato
        [4] il pupazzo di neve è intero e sorride, ma i mucchi di neve sono spariti
        [5] il pupazzo di neve gocciola, e gli è caduto un braccio
        [6] il pupazzo di neve si affloscia, e gli sono cadute tutte e due le braccia
        [7] il pupazzo di neve si è sciolto fino alla pancia, e spunta l’erba
        [8] il pupazzo di neve è una testa su un mucchietto, e la sciarpa è scivolata via
        [9] del pupazzo di neve resta solo la testa, e il naso è caduto
        [10] il pupazzo di neve è una pozzanghera con un cappello e una carota
    }
picture-snowman-won = nevica, e il pupazzo di neve alza le braccia tutto contento
