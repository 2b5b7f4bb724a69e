"""One module per suite, each with run(data_folder, seed); and what they share."""
