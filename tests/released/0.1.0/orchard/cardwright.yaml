game: game.yaml
title: Orchard
version: "0.1"
