"""The images that test suites use, each as a small workload that answers on the network."""
