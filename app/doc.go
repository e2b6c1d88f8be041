// App is the page's one program. In a window it runs the interface, in a worker
// the engine, and natively it writes the page that shows until it has loaded.
package main
