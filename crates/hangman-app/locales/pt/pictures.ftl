### Model-written from locales/en, whose comments explain the messages.

picture-description =
    { $parts ->
        [one] Desenho: { $theme }, { $drawn } de { $parts } parte. A mais recente: { $newest }.
       *[other] Desenho: { $theme }, { $drawn } de { $parts } partes. A mais recente: { $newest }.
    }

picture-gallows = forca
picture-gallows-part =
    { $part ->
       *[0] um montinho verde
        [1] o poste
        [2] a viga
        [3] o suporte
        [4] a corda
        [5] a cabeça
        [6] o corpo
        [7] o braço esquerdo
        [8] o braço direito
        [9] a perna esquerda
        [10] a perna direita
    }
picture-gallows-won = o boneco está livre e comemora ao lado da forca
picture-night-won = a corda pende vazia à primeira luz da manhã

picture-scene = Desenho: { $scene }.

picture-balloons = balões
picture-balloons-stage =
    { $stage ->
       *[0] dez balões levam o gato
        [1] nove balões levam o gato
        [2] oito balões levam o gato
        [3] sete balões levam o gato
        [4] seis balões levam o gato
        [5] cinco balões levam o gato, que parou de sorrir
        [6] quatro balões levam o gato preocupado
        [7] três balões levam o gato preocupado, já perto das colinas
        [8] dois balões levam o gato de olhos arregalados
        [9] um último balão leva o gato, que mal tem coragem de olhar
        [10] os balões acabaram, e o gato, tristonho, caiu numa poça
    }
picture-balloons-won = o gato, todo contente, voa alto com um monte de balões

picture-snowman = boneco de neve
picture-snowman-stage =
    { $stage ->
       *[0] o boneco de neve sorri enquanto a neve cai
        [1] o boneco de neve sorri debaixo de uma nuvem, mas já não neva
        [2] o boneco de neve sorri, e o sol apareceu
        [3] o boneco de neve sorri, mas o pinheiro ficou sem neve
        [4] o boneco de neve está inteiro e sorri, mas os montes de neve desapareceram
        [5] o boneco de neve começa a pingar, e um braço caiu
        [6] o boneco de neve está encolhendo, e os dois braços caíram
        [7] o boneco de neve derreteu até a cintura, e já se vê a grama
        [8] o boneco de neve é uma cabeça sobre um montinho, e o cachecol escorregou
        [9] do boneco de neve só resta a cabeça, e o nariz caiu
        [10] o boneco de neve é uma poça com um chapéu e uma cenoura
    }
picture-snowman-won = a neve cai, e o boneco de neve, todo contente, levanta os braços
