import{a as o}from"./chunk-JDVF45DL.js";import"./chunk-EPL5IMLH.js";import"./chunk-3B5G2VTA.js";import"./chunk-SHGGSZIJ.js";o();
