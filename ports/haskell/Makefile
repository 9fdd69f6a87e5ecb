build/port: $(wildcard src/*.hs src/*/*.hs)
	mkdir -p build
	ghc -O -Wall -isrc -outputdir build -o $@ src/Main.hs
	touch $@
