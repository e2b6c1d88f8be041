// App is the page's only program. In a browser window it runs the interface, and in a web worker it runs the engine.
// Built as a native program, it writes index.html, which is the screen that shows while the WebAssembly loads.
package main
