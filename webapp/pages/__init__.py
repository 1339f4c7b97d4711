"""One blueprint a page. Views read the request, call and render."""
