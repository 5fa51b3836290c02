// Four shipped games that ffish has no built-in definition of, in the form of its variants.ini.
// Their names have a prefix, so that a file with games of the same names can be loaded beside them.

const KING_RACES = `
flagPiece = k
flagRegionWhite = *8
flagRegionBlack = *1`;

export const DEFINITIONS = `
[shippedorda:chess]
startFen = lhaykahl/8/pppppppp/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1
knibis = a
centaur = h
kniroo = l
silver = y
promotionPieceTypes = hq${KING_RACES}

[shippedempire:chess]
startFen = rnbqkbnr/pppppppp/8/8/8/PPPSSPPP/8/TECDKCET w kq - 0 1
customPiece1 = c:mQcB
customPiece2 = d:mQcK
customPiece3 = e:mQcN
customPiece4 = t:mQcR
soldier = s
promotionPieceTypes = q
flyingGeneral = true
nFoldValue = loss
stalemateValue = loss${KING_RACES}

[shippedsynochess:chess]
startFen = rneakenr/8/1c4c1/1ss2ss1/8/8/PPPPPPPP/RNBQKBNR[ss] w KQ - 0 1
commoner = a
janggiCannon = c
fersAlfil = e
soldier = s
pieceDrops = true
dropRegionBlack = *5
flyingGeneral = true
perpetualCheckIllegal = true
stalemateValue = loss${KING_RACES}

[shippedshinobi:chess]
startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/LH1CK1HL[DHJLMM] w kq - 0 1
commoner = c
bers = d
shogiKnight = h
archbishop = j
lance = l
fers = m
pieceDrops = true
dropRegionWhite = *1 *2 *3 *4
dropRegionBlack = *5 *6 *7 *8
promotionRegionWhite = *7 *8
promotionRegionBlack = *1 *2
promotionPieceTypes = -
promotedPieceType = h:n l:r m:b p:c
mandatoryPiecePromotion = true
immobilityIllegal = true
perpetualCheckIllegal = true
stalemateValue = loss${KING_RACES}
`;
