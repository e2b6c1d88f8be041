package testcode

// One board at a time.
var msgProvesLittle = T("That proves little. {1} boards rule out the known mistakes, but many other bugs pass them, " +
	"and time and memory were not measured. The pack has {2} boards.")
