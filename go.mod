module wallgame

go 1.26.0
