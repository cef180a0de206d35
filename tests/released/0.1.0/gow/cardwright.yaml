game: gow
title: Gow
version: "0.1"
