std = "luajit+love"
include_files = { "src/**/*.lua", "tests/**/*.lua" }
