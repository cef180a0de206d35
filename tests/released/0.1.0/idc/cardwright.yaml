game: idc
title: Idc
version: "0.1"
rules: {gods_strike_back: false}
