from importlib import import_module

if __name__ == "__main__":
    # The commands live in cli/, which is cardwright.cli only once installed.
    import_module("cardwright.cli.main").main()
