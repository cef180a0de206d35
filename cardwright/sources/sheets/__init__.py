"""Spreadsheets: CSV, TSV, XLSX and ODS."""
