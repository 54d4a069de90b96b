### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Este jogo precisa de um navegador com JavaScript. Se isto aparecer numa pré-visualização, abra o arquivo num navegador.
offline-not-saved = Não foi possível salvar o seu progresso. Deixe esta página aberta até terminar.
offline-no-platform = A sua pontuação não está chegando à plataforma da escola. Abra o jogo pelo seu curso na plataforma ou mostre o resumo final ao seu professor ou professora.
offline-place = Palavra { $place } de { $words }
offline-again = Mais uma vez: uma palavra que você errou
offline-second-try = Segunda tentativa
offline-no-key = não há tecla para { $letter }, por isso não custa nada
offline-solved = Você resolveu { $solved } de { $words } na primeira tentativa.
