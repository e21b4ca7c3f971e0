# Hints that many findings share.
hint.did-you-mean: "did you mean {{quote .meant}}?"
